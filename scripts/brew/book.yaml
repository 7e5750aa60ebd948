theme: parchment
paper: a4
contents: 0
