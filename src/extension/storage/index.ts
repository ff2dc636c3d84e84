export type { ImportFault } from './exportFile';
export { type Imported, Store } from './store';
