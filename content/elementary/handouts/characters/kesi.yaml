name: Kesi Oduya
element: Water
ferocious: 1
solid: 2
flowing: 0
fleeting: -1
about: Piloted a ferry on a river that is no longer there. She is the one whom the others stand behind.
