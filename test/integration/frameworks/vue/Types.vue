<script setup lang="ts"></script>

<template>
  <flappy-bird gap="200" width="50%" class="wide" aria-label="A game" style="--arcade-accent: red" />
  <tower-defense :lives="3" map="random" sprite-base="castle.png" @click="(event) => event.clientX" />
  <space-is-key invincible @score="({ detail }) => detail.delta.toFixed()" />
  <arcade-leaderboard for="game" player-name="Ada" @game-ranked="({ detail }) => detail.rank.toFixed()" />

  <!-- @vue-expect-error No such period. -->
  <arcade-leaderboard period="year" />
  <!-- @vue-expect-error No such difficulty. -->
  <flappy-bird difficulty="brutal" />
  <!-- @vue-expect-error Not a number. -->
  <flappy-bird pipe-speed="fast" />
  <!-- @vue-expect-error Another game's setting. -->
  <flappy-bird :gold="100" />
  <!-- @vue-expect-error Read-only. -->
  <flappy-bird :score="100" />
  <!-- @vue-expect-error Only `score` has a delta. -->
  <flappy-bird @game-over="({ detail }) => detail.delta" />
</template>
