export { type Bookmark, formatBookmark, parseBookmark } from './bookmark';
export { REVIEWS_FOLDER, ReviewFiles } from './reviewFiles';
export { loadReview, saveReview } from './savedReview';
