name: Berit Haugen
element: Earth
ferocious: 0
solid: 1
flowing: 2
fleeting: -1
