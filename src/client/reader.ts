// The script that every web edition includes.
import { markCurrentSection } from './current-section.js';
import { keepPlaces } from './history.js';
import { startMenu } from './menu.js';
import { feature, isPage } from './page.js';
import { recallScheme, startSchemeSwitch } from './scheme.js';
import { watchScrollers } from './scrollers.js';
import { startSearch } from './search/search.js';

// Runs before the first paint, or the wrong colour scheme would flash.
if (isPage) recallScheme();
feature('body', keepPlaces);
feature('#rp-scheme', startSchemeSwitch);
feature('#rp-menu', startMenu);
feature('#rp-menu', markCurrentSection);
feature('#rp-search', startSearch);
feature('main', watchScrollers);
