// "Try the rules". The same script, run as a worker, works out its odds.
import type { Offer } from '../formats/web/offer.js';
import type { Rules } from '../rules/rules.js';
import { bookRules } from './book-rules.js';
import { offerDialog } from './dialog.js';
import { dataIn, feature, find, isPage } from './page.js';
import { Calculator } from './try/calculator.js';
import { MechanicPanel } from './try/panel.js';
import { answerQuestions } from './try/worker.js';

if (!isPage) answerQuestions();

feature<HTMLDialogElement>('#rp-mechanics', (dialog) => {
  const picker = find<HTMLSelectElement>('#rp-mechanic');
  const offers = dataIn<Offer[]>('rp-offers');
  let rules: Rules | undefined;
  const panel = new MechanicPanel(dialog, new Calculator(() => rules as Rules));
  const show = (): void => {
    rules ??= bookRules();
    const offer = offers.find(({ name }) => name === picker.value);
    if (offer) panel.show(offer, rules);
  };
  picker.addEventListener('change', show);
  offerDialog(dialog, find('#rp-open-mechanics'), () => rules ?? show());
});
