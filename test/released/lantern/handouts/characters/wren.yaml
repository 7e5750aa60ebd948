name: Wren
wits: 2
grit: 1
