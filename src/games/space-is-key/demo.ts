// Written by `npm run demos`.
import type { Demo } from '../../kit/index.js';

export const demo: Demo = {
  from: 0,
  replay:
    'ae1.toufDDjyrdPNbry-USxksRYenTlhx9ESxFu38tuHYiWMXLJgsZMljFZmw7OeVYwWMFjRgsZNGCxmwYLHLBgsaLESJYi59MOfLzRLEWbTy59EV0.AUEHsCJAj8bNwBBkA1cFcBYQKcBAwQQVwCqQCgwrAiQKv.0ibuuda',
};
