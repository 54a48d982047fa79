import { formatPosition, formatRules, parsePosition, RULES } from 'forty-thieves';
import { digest } from '../../store/index.js';
import type { Request } from './request.js';

/** What a page asks for, and the names by which it finds its games again. Both are stored, and so never change. */
export interface Page {
  readonly request: Request;
  readonly seat: number;
  /** Its seat and rules. Widgets that differ in these do not take up each other's daily or shared games. */
  readonly table: string;
  /** That of the table, unless the page names a date, a deal or a position. */
  readonly name: string;
}

export function pageOf(request: Request, seat: number, today: string): Page {
  const { start, rules = RULES.standard } = request;
  const table = `${seat}:${formatRules(start.kind === 'daily' ? RULES.standard : rules)}`;
  const named =
    (start.kind === 'daily' && `daily:${start.date ?? today}`) ||
    (start.kind === 'number' && `deal:${start.deal}:${formatRules(rules)}`) ||
    (start.kind === 'position' && `position:${digest(formatPosition(parsePosition(start.position, rules)))}`);
  return { request, seat, table, name: named ? `${seat}:${named}` : table };
}

export const namesGame = ({ name, table }: Page): boolean => name !== table;
