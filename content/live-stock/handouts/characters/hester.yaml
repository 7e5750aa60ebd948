name: Hester Ampleforth
past: Liner
graft: 15
nous: 13
patter: 11
kit: Climbing irons, gauntlets, bolt croppers
dark: Her father, who reads in bed and will not be told that candles cost money.
