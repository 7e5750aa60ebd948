// npm run bench [-- dice]
import { benchDice } from './dice.js';

benchDice();
