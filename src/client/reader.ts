// What every book gets.
import { markCurrentSection } from './current-section.js';
import { startMenu } from './menu.js';
import { feature } from './page.js';
import { recallScheme, startSchemeSwitch } from './scheme.js';
import { watchScrollers } from './scrollers.js';
import { startSearch } from './search.js';

// Before anything is drawn, or the other scheme would flash by.
recallScheme();
feature('#rp-scheme', startSchemeSwitch);
feature('#rp-menu', startMenu);
feature('#rp-menu', markCurrentSection);
feature('#rp-search', startSearch);
feature('main', watchScrollers);
