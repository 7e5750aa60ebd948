name: Oda Finch
kind: Human magician
traits:
  - { name: Druid, level: 12 }
  - { name: Keeper of hidden history, level: 7 }
  - { name: Midwife, level: 5 }
  - { name: Herbalist, level: 4 }
  - { name: Storyteller, level: 4 }
  - { name: Beekeeper, level: 4 }
  - { name: Pilgrim, level: 4 }
  - { name: Go-between, level: 4 }
  - { name: Almanac maker, level: 4 }
  - { name: Ferry pilot, level: 4 }
troubles:
  - name: Named a heretic
    level: 4
    history: She told the Prior of Harrow, before his flock, that children are born owing nothing.
  - name: A son in livery
    level: 4
    history: The Countess took Wren as a page to keep his mother quiet. He is happy there.
