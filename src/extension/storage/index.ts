export type { Imported } from './backup';
export type { ImportFault } from './exportFile';
export { Store } from './store';
