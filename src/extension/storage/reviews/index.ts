export { type Bookmark, formatBookmark, parseBookmark } from './bookmark';
export { loadReview, saveReview } from '../formats/savedReview';
