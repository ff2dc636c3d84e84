export { formatExchange, parseExchange } from './exchange';
export { KeptGames } from './keptGames';
export { RecordStore } from './recordStore';
