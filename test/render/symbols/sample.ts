/** Icons and dice in headings, prose and a table. */
export const SYMBOLS = `# :icon[crossed-swords] Combat

Spend :icon[crossed-swords] to reroll a :die[6], or a :die[17]{sides=20}.

## Rolling :die[6]:die[6]

| :icon[shield]{label=Armour} | Cost |
|---|---|
| :die[1] | Two |

## :icon[shield]
`;
