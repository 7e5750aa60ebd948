/** `myTotal` and `my_total` become "My total". */
export function humanize(name: string): string {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, (_, a, b: string) => `${a} ${b.toLowerCase()}`);
  return capitalize(spaced.replace(/[_.-]+/g, ' '));
}

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
