name: Osric Dunnock
past: Chorister
graft: 11
nous: 13
patter: 15
kit: Squeezebox, storm lamp, fruit cake
dark: The choir that threw him out. He wants them to know who brought the light.
