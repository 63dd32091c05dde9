<script lang="ts"></script>

<flappy-bird gap="200" width="50%" class="wide" aria-label="A game" style="--arcade-accent: red"></flappy-bird>
<tower-defense lives={3} map="random" sprite-base="castle.png" onfocus={(event) => event.currentTarget.gold}></tower-defense>
<space-is-key invincible onscore={({ detail }) => detail.delta.toFixed()}></space-is-key>
<arcade-leaderboard for="game" limit={5} ongame-ranked={({ detail }) => detail.rank.toFixed()}></arcade-leaderboard>

<!-- Markup has no way to expect an error, so the test looks for one on each line that says "wrong". -->
<flappy-bird id="wrong-choice" difficulty="brutal"></flappy-bird>
<flappy-bird id="wrong-number" pipe-speed="fast"></flappy-bird>
<flappy-bird id="wrong-game" gold={100}></flappy-bird>
<flappy-bird id="wrong-read-only" score={100}></flappy-bird>
<flappy-bird id="wrong-detail" ongame-over={({ detail }) => detail.delta}></flappy-bird>
<arcade-leaderboard id="wrong-period" period="year"></arcade-leaderboard>
