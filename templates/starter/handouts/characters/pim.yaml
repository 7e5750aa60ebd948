# Each line fills the field of that name on the sheet.
name: Pim
lost: Her grandmother’s piano
Legs: 1
Wits: 2
Charm: 0
