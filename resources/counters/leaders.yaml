# Leaders and heroes, with the fields of infantry.yaml. `leadership` is the DRM. A `tank_hunter` is a T-H or
# DC Hero, whose 1 FP counts only in CC (G1.423). Wounded sides follow from these values (A17.3).

U.S. leaders:
  all: {name: Leader, size: leader, nationality: american, quality: elite, self_rally: yes}
  us-leader-10-3: {morale: 10, leadership: -3, broken_morale: 10, replacement: us-leader-10-2}
  us-leader-10-2:
    {morale: 10, leadership: -2, broken_morale: 10, replacement: us-leader-9-2, hardened: us-leader-10-3}
  us-leader-9-2:
    {morale: 9, leadership: -2, broken_morale: 9, replacement: us-leader-9-1, hardened: us-leader-10-2}
  us-leader-9-1:
    {morale: 9, leadership: -1, broken_morale: 9, replacement: us-leader-8-1, hardened: us-leader-9-2}
  us-leader-8-1:
    {morale: 8, leadership: -1, broken_morale: 8, replacement: us-leader-8-0, hardened: us-leader-9-1}
  us-leader-8-0:
    {morale: 8, leadership: 0, broken_morale: 8, replacement: us-leader-7-0, hardened: us-leader-8-1}
  us-leader-7-0:
    {morale: 7, leadership: 0, broken_morale: 7, replacement: us-leader-6+1, hardened: us-leader-8-0}
  us-leader-6+1: {morale: 6, leadership: +1, broken_morale: 6, hardened: us-leader-7-0}
  us-hero: {name: Hero, size: hero, firepower: 1, normal_range: 4, morale: 9, stealthy: yes, self_rally: no}

Japanese leaders:
  all: {name: Leader, size: leader, nationality: japanese, quality: elite, stealthy: yes}
  japanese-leader-10-2: {morale: 10, leadership: -2}
  japanese-leader-10-1: {morale: 10, leadership: -1, hardened: japanese-leader-10-2}
  japanese-leader-10-0: {morale: 10, leadership: 0, hardened: japanese-leader-10-1}
  japanese-leader-9-1: {morale: 9, leadership: -1, hardened: japanese-leader-10-0}
  japanese-leader-9-0: {morale: 9, leadership: 0, hardened: japanese-leader-9-1}
  japanese-leader-8-0: {morale: 8, leadership: 0, hardened: japanese-leader-9-0}
  japanese-leader-8+1: {morale: 8, leadership: +1, hardened: japanese-leader-8-0}
  japanese-hero: {name: Hero, size: hero, firepower: 1, normal_range: 4, morale: 9}
  japanese-th-hero: {name: T-H Hero, size: hero, morale: 9, tank_hunter: yes}
