export { Game as default } from './Recipe';
