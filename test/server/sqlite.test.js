import { describe } from 'node:test';
import { newSqlite } from './client.js';
import { scoreServerSuite } from './suite.js';

describe('the score server on SQLite', () => scoreServerSuite(newSqlite));
