//! Holds today's libraries to what the first release wrote. `.ci/record-release` makes the fixtures,
//! by running these same tests on that release, so they may use only its API.

mod fixture;
mod seeded;
mod stored;
