name: Berit Haugen
element: Earth
ferocious: 0
solid: 1
flowing: 2
fleeting: -1
about: Surveyed ore bodies for the companies she now ruins. Earth moves for her as softly as a tide.
