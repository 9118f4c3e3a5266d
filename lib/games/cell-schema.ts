import { z } from 'zod';
import { CELL_PATTERN } from './cell';

export const cellSchema = z
  .string()
  .trim()
  .toLowerCase()
  .regex(CELL_PATTERN, 'Expected a column letter and a row number, such as "d3"');
