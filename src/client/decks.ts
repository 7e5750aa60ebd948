// Shuffles and draws from the book's decks of cards.
import { offerDialog } from './dialog.js';
import { feature, find, findAll, withStorage } from './page.js';
import { numberShown } from './rolling.js';
import { say } from './words.js';

interface Deck {
  /** Each card once for each copy of it. */
  cards: HTMLElement[];
  /** Positions in `cards`, the latest first. */
  drawn: number[];
  source: HTMLElement;
  /** Where `drawn` is kept, since a phone may load the page again in the middle of a game. */
  key: string;
}

function deckFrom(source: HTMLElement, index: number): Deck {
  const cards = findAll(':scope > [data-copies]', source).flatMap((card) =>
    new Array<HTMLElement>(Number(card.dataset.copies)).fill(card),
  );
  const deck: Deck = {
    cards,
    drawn: [],
    source,
    key: `rulepress-deck ${location.pathname} ${index} ${cards.length}`,
  };
  withStorage('sessionStorage', (storage) => {
    deck.drawn = JSON.parse(storage.getItem(deck.key) ?? '[]');
  });
  return deck;
}

/** Taking any card that is left is the same as taking the top of a shuffled deck. */
function drawFrom({ cards, drawn }: Deck): void {
  const gone = new Set(drawn);
  const left = [...cards.keys()].filter((position) => !gone.has(position));
  const position = left[Math.floor(Math.random() * left.length)];
  if (position !== undefined) drawn.unshift(position);
}

feature<HTMLDialogElement>('#rp-decks', (dialog) => {
  const picker = find<HTMLSelectElement>('#rp-deck');
  const [draw, left, table] = [find('.rp-draw', dialog), find('.rp-left', dialog), find('.rp-drawn', dialog)];
  const decks = findAll('.rp-deck', dialog).map(deckFrom);
  const chosen = (): Deck => decks[picker.selectedIndex] as Deck;
  const faceOf = (position: number): Node => (chosen().cards[position] as HTMLElement).cloneNode(true);

  function changed(): void {
    const { cards, drawn, key } = chosen();
    withStorage('sessionStorage', (storage) => storage.setItem(key, JSON.stringify(drawn)));
    const isEmpty = drawn.length === cards.length;
    const numbers = { left: numberShown(cards.length - drawn.length), all: numberShown(cards.length) };
    left.textContent = isEmpty ? say('noneLeft') : say('cardsLeft', numbers);
    // A disabled button would drop the focus.
    draw.ariaDisabled = String(isEmpty);
  }

  function show(): void {
    const { source, drawn } = chosen();
    table.className = source.className.replace('rp-deck', 'rp-drawn');
    table.style.cssText = source.style.cssText;
    table.replaceChildren(...drawn.map(faceOf));
    changed();
  }

  draw.addEventListener('click', () => {
    const deck = chosen();
    if (deck.drawn.length === deck.cards.length) return;
    drawFrom(deck);
    table.prepend(faceOf(deck.drawn[0] as number));
    dialog.scrollTop = 0;
    changed();
  });
  find('.rp-shuffle', dialog).addEventListener('click', () => {
    chosen().drawn = [];
    show();
  });
  picker.addEventListener('change', show);
  picker.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    draw.click();
  });
  offerDialog(dialog, find('#rp-open-decks'), show);
});
