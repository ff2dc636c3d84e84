export const VIEW_TYPE = 'freecell.board';
