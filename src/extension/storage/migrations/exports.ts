// How the file of Export Records differs from one version to the next. Version 1 had no export.
import type { Backup } from '../../model/records/records';
import { VERSION, parseJson } from '../formats/fields';
import { unpackBackup } from '../formats/ledger';
import type { Salvage } from '../formats/salvage';
import { upgrade } from './upgrade';
import { readVersion2 } from './version2';
import { readBackup3 } from './version3';

export interface ExportFormat {
  /** The lists that it has, and whether each is an array or an object. */
  readonly lists: Readonly<Record<string, '[]' | '{}' | undefined>>;
  /** Its previous deals are not today's rows, so `backup` takes them as the objects that the file has. */
  readonly keepsRowsAsRead: boolean;
  backup(field: (name: string) => unknown, salvage: Salvage): Backup;
  /** An item of `reviews` as a stored review. */
  review(item: unknown): unknown;
}

const CURRENT: ExportFormat = {
  lists: { bestWins: '[]', finished: '[]', underWay: '[]', reviews: '[]' },
  keepsRowsAsRead: false,
  backup: (field, salvage) => unpackBackup(salvage.naming(field), salvage),
  review: (item) => item,
};

/** Its reviews are the texts of their files, by name. */
const VERSION_3: ExportFormat = {
  lists: { bestWins: '[]', reviews: '{}' },
  keepsRowsAsRead: false,
  backup: (field, salvage) => readBackup3(salvage.naming(field), salvage, 'export'),
  review: (item) => (typeof item === 'string' ? parseJson(item) : undefined),
};

const VERSION_2: ExportFormat = {
  ...CURRENT,
  lists: { bestWins: '[]' },
  keepsRowsAsRead: true,
  backup: (field, salvage) => upgrade(readVersion2(salvage.naming(field), salvage, 'export')),
};

export function exportFormat(version: unknown): ExportFormat | undefined {
  return version === VERSION ? CURRENT : version === 3 ? VERSION_3 : version === 2 ? VERSION_2 : undefined;
}
