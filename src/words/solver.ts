import { t } from './t';

export function solverFailed(): string {
  return t('The solver failed. The cause is in the FreeCell output channel');
}
