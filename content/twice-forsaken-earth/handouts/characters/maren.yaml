name: Maren Holt
kind: Human
traits:
  - { name: City guard, level: 11 }
  - { name: Ruffian, level: 7 }
  - { name: Caravan escort, level: 6 }
  - { name: Smuggler, level: 4 }
  - { name: Drill sergeant, level: 4 }
  - { name: Turnkey, level: 4 }
  - { name: Surgeon’s mate, level: 4 }
  - { name: Gambler, level: 4 }
  - { name: Farmer’s daughter, level: 4 }
  - { name: Knows every drain in Harrow, level: 4 }
troubles:
  - name: One eye
    level: 4
    history: Baron Oss took it at his own table, because she looked up while he was feeding.
  - name: Deserter
    level: 4
    history: Ordered to bar the doors of a burning granary, she opened them and kept walking.
