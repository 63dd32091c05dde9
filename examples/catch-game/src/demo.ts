// Written by `npm run demo`.
import type { Demo } from 'arcade-elements/kit';

export const demo: Demo = {
  from: 4,
  replay:
    'ae1.toseHpj0Lc-HblRLGKxFh6dOWHH0RLEW7fy24diJYybsGCxiyaLGKzNh2c8qxgsYLGTBgsYLmTVYzug.UDAAggHpAckBZwHJUByywHLUBycAonARdwEXwEXwCicDTwNPA03A08AolQFZcBW8BX3AKJwHvUHPBvBnBbwS8L8TxHC3BJwWcG3BxwdcGnBdwScLc3PwvwS8F_Brwd8B7wYQCicBCVAQVwEHcBC1AKLcB6VAelwCi1A73A7cDtcDtUAotwMtQMlwCiVAX1wF_cBf1AX9wF9UAonAVtwFbUBW8BWSwCiVAaPAZ9wGdUBocBo8AotwG1UHNwbwUwX8EfC_E8RwtwRcF3BtwccHHBtwXcEXC3EcTwvwR8F_Bvwc8BtQUQG3cBt1AKJwElwElcBJ1ASfASfAKJcB11AdtwHZwHVwCi3AWVQFhwFjwCiw.0olv2dh',
};
