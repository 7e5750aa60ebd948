name: Ilya Senn
kind: Human
traits:
  - { name: Engineer, level: 10 }
  - { name: Courtier, level: 6 }
  - { name: Forger, level: 4 }
  - { name: Locksmith, level: 4 }
  - { name: Wireless operator, level: 4 }
  - { name: Clerk, level: 4 }
  - { name: Gunsmith, level: 4 }
  - { name: Tutor, level: 4 }
  - { name: Ruin delver, level: 4 }
  - { name: Pedlar, level: 4 }
troubles:
  - name: Needs the cordial
    level: 8
    history: The Countess brewed it for him alone, the night he first asked to go home.
  - name: Known collaborator
    level: 4
    history: He built the lamps that found the rebels at Sallow Ford. Their kin know his face.
