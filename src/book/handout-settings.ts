import type { z } from 'zod';
import { keyed, oneOf, text } from '../rules/schema-parts.js';

export const handoutSchema = keyed({
  kind: oneOf(['sheet', 'page']).default('page'),
  title: text.optional(),
  template: text,
});

export type HandoutSettings = z.output<typeof handoutSchema>;
