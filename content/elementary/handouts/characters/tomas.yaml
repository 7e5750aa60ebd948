name: Tomas Wren
element: Air
ferocious: -1
solid: 0
flowing: 1
fleeting: 2
