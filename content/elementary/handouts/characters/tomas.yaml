name: Tomas Wren
element: Air
ferocious: -1
solid: 0
flowing: 1
fleeting: 2
about: Grew up downwind of a chimney. Has usually left by the time anyone asks who he was.
