name: Kesi Oduya
element: Water
ferocious: 1
solid: 2
flowing: 0
fleeting: -1
