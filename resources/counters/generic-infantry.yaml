# Infantry of no nationality, for when only the size matters. The fields are those of infantry.yaml, and the
# values are typical ones, which no counter face shows.

Infantry:
  squad:
    {name: Squad, size: squad, firepower: 4, normal_range: 4, morale: 7, broken_morale: 7,
     reduced: half-squad, half_squad: half-squad}
  half-squad:
    {name: Half-squad, short_name: HS, size: half-squad, firepower: 2, normal_range: 3, morale: 7,
     broken_morale: 6}
  crew: {name: Crew, size: crew, firepower: 2, normal_range: 2, morale: 7, broken_morale: 8, self_rally: yes}
  leader: {name: Leader, size: leader, morale: 8, broken_morale: 8, self_rally: yes}
  hero: {name: Hero, size: hero, firepower: 1, normal_range: 4, morale: 9, stealthy: yes}
