name: Amaru Quispe
element: Fire
ferocious: 2
solid: 1
flowing: -1
fleeting: 0
about: Tended a smelter until the day it answered back. Has never seen the point of going around anything.
