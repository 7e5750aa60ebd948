name: Amaru Quispe
element: Fire
ferocious: 2
solid: 1
flowing: -1
fleeting: 0
