format: 2
map: KR
name: The Knob and the Saddle
first: american
zones:
  - {kind: play, hexes: "A2:P17"}
  - {kind: setup, side: american, name: Lower Gorge, hexes: "D5-6, E5-6, F4-5, G4-6, H3-5, I4-5, J3-5, K4-6, L3-5, M4-6"}
  - {kind: entry, side: american, name: West Road, hexes: "A6-9"}
  - {kind: setup, side: japanese, name: Kakazu West, hexes: "E9-13, F9-13, G10-14, H9-14, I10-13"}
  - {kind: setup, side: japanese, name: Kakazu Saddle, hexes: "J11-13, K11-14, L10-14, M9-14, N8-13"}
  - {kind: entry, side: japanese, name: Kakazu Village, hexes: "L17, M17, N17, O17, P17"}
  - {kind: victory, name: Kakazu's heights, hexes: "G11-12, H11, L11, M12, N11"}
arrows:
  - {from: G6, to: G9, side: american}
  - {from: L5, to: L9, side: american}
  - {from: A9, to: E12, side: american}
scenario:
  date: Kakazu Ridge, Okinawa, April 1945
  introduction: >-
    A company with tanks, flame and artillery climbs out of the gorge against caves and a spigot mortar.

    Kakazu looked like no more than a low, ugly hill. But machine guns in linked caves and pillboxes covered
    every way up, mortars behind the crest were ranged on the gorge, and spigot mortars threw 320mm shells.
    The 383rd Infantry attacked it before dawn with no bombardment, hoping for surprise.

    This scenario is our own, and not a published one. It imagines a better-armed attempt by daylight.
  aftermath: >-
    The 96th Division fought for Kakazu from 9 to 12 April, and learned there how thoroughly the Japanese
    had prepared their defence of Okinawa.
  turns: 9
  special_rules:
    - There is no wind at the start.
    - The 7-4-7s are Assault Engineers (KR 10).
  victory:
    side: american
    needs: all
    goals:
      - {control: Kakazu's heights, hexes: 4}
      - {losses_under: 32}
  american:
    elr: 4
    san: 3
    oba:
      - {calibre: 80, mortars: yes, wp: yes}
    balance: Add one 7-4-7 and one DC to the Engineers.
    groups:
      - {name: Rifle company, troops: "9 x 6-6-6, 9-2, 8-1, 8-0, 2 x MMG, us-mortar, bazooka, us-radio", setup: Lower Gorge}
      - {name: Engineers, troops: "3 x 7-4-7, 9-1, FT, 3 x DC", setup: Lower Gorge}
      - {name: Tanks, troops: "2 x M4, m4-flame", entry: West Road, turn: 2}
  japanese:
    elr: 4
    san: 4
    balance: The Americans need five hexes of the heights.
    groups:
      - {name: West garrison, troops: "3 x 4-4-7, 2 x japanese-crew, 9-1, MMG, LMG, japanese-mortar, trench, 2 x wire", setup: Kakazu West}
      - {name: Saddle garrison, troops: "3 x 4-4-7, 2 x japanese-crew, 9-0, HMG, japanese-47-at, trench", setup: Kakazu Saddle}
      - {name: Counterattack, troops: "2 x 4-4-8, 10-0, LMG, DC", entry: Kakazu Village, turn: 5}
    allowance: {caves: 6, mortar_caves: 1, complexes: [West, Saddle], dummies: 4, heroes: 2}
