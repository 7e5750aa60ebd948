name: Tallow
kind: Mutant
traits:
  - { name: Furnace blood, level: 9 }
  - { name: Wasteland guide, level: 8 }
  - { name: Scavenger, level: 4 }
  - { name: Trapper, level: 4 }
  - { name: Sideshow marvel, level: 4 }
  - { name: Goatherd, level: 4 }
  - { name: Well digger, level: 4 }
  - { name: Tinker, level: 4 }
  - { name: Beggar, level: 4 }
  - { name: Sees in the dark, level: 4 }
troubles:
  - name: Shines through the skin
    level: 7
    history: It began the winter he kept his village alive. In spring they stoned him out of it.
  - name: Somebody’s property
    level: 4
    history: The showman Pell bought him for a mule, and still carries the bill of sale.
