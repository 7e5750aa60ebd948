// Runs the PostScript that a PDF's function may be written in, as far as the browser uses it.

type Step = (stack: number[]) => void;

const pop = (stack: number[]): number => stack.pop() as number;
const unary =
  (work: (a: number) => number | boolean): Step =>
  (stack) =>
    void stack.push(Number(work(pop(stack))));
const binary =
  (work: (a: number, b: number) => number | boolean): Step =>
  (stack) => {
    const b = pop(stack);
    stack.push(Number(work(pop(stack), b)));
  };

const STEPS: Record<string, Step> = {
  abs: unary(Math.abs),
  add: binary((a, b) => a + b),
  and: binary((a, b) => a & b),
  atan: binary((a, b) => ((Math.atan2(a, b) * 180) / Math.PI + 360) % 360),
  copy: (stack) => {
    const count = pop(stack);
    stack.push(...stack.slice(stack.length - count));
  },
  cvi: unary(Math.trunc),
  cvr: () => {},
  div: binary((a, b) => a / b),
  dup: (stack) => void stack.push(stack[stack.length - 1] as number),
  eq: binary((a, b) => a === b),
  exch: (stack) => void stack.push(pop(stack), pop(stack)),
  false: (stack) => void stack.push(0),
  ge: binary((a, b) => a >= b),
  gt: binary((a, b) => a > b),
  index: (stack) => void stack.push(stack.at(-1 - pop(stack)) as number),
  le: binary((a, b) => a <= b),
  lt: binary((a, b) => a < b),
  mod: binary((a, b) => a % b),
  mul: binary((a, b) => a * b),
  ne: binary((a, b) => a !== b),
  neg: unary((a) => -a),
  not: unary((a) => !a),
  or: binary((a, b) => a | b),
  pop,
  roll: (stack) => {
    const [by, count] = [pop(stack), pop(stack)];
    for (let turns = ((by % count) + count) % count; turns > 0; turns--) {
      const top = stack[stack.length - 1] as number;
      for (let at = stack.length - 1; at > stack.length - count; at--) stack[at] = stack[at - 1] as number;
      stack[stack.length - count] = top;
    }
  },
  sqrt: unary(Math.sqrt),
  sub: binary((a, b) => a - b),
  true: (stack) => void stack.push(1),
  truncate: unary(Math.trunc),
};

/** Gives a function that turns a stack of inputs into the outputs. */
export function calculator(program: string): Step {
  const words = (program.replace(/%.*/g, '').match(/[{}]|[^\s{}]+/g) ?? []).slice(1).reverse();
  const block = (): Step => {
    const [steps, branches]: [Step[], Step[]] = [[], []];
    for (let word = words.pop(); word && word !== '}'; word = words.pop()) {
      const value = Number(word);
      if (word === '{') branches.push(block());
      else if (word === 'if' || word === 'ifelse') {
        const [yes, no] = branches.splice(0);
        steps.push((stack) => (pop(stack) ? yes : no)?.(stack));
      } else if (!Number.isNaN(value)) steps.push((stack) => void stack.push(value));
      else if (STEPS[word]) steps.push(STEPS[word] as Step);
      else throw new Error(`a gradient uses the unknown operator "${word}"`);
    }
    return (stack) => {
      for (const step of steps) step(stack);
    };
  };
  return block();
}
