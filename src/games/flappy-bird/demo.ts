// Written by `npm run demos`.
import type { Demo } from '../../kit/index.js';

export const demo: Demo = {
  from: 14,
  replay:
    'ae1.tos2zDw4eVuLTyyIljJYiw9OnLDj6IliLdv5bcOxEsZOWjBY4crGKzNh2c8qxgsYLGLVwsYtGqxkwarGLJqwWM2zBYxWMFjFis6cuuW6.wLkM_FxEKQncFcEUVERMTBLBBGQRQRySxkb_ExHBbD0ZBlBjPNPJUEMbBNNExEVF880REwRQR8FsPR0KwlUPQ_HxlTzfxMRNPx8dNE1ERMFkF8RP.1abh9xd',
};
