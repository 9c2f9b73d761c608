//! Counting n-queens: each size, back end and method. Every run checks its answer.

use std::hint::black_box;
use std::time::Duration;

use bachet::queens::{self, Budget, Counter, Method, known};
use criterion::{BenchmarkId, Criterion, SamplingMode, criterion_group, criterion_main};

fn counts(criterion: &mut Criterion) {
    criterion.bench_function("count/8", |bencher| {
        bencher.iter(|| assert_eq!(queens::count(black_box(8)), Ok(92)));
    });

    let mut group = criterion.benchmark_group("count");
    group
        .sampling_mode(SamplingMode::Flat)
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100));
    let mut measure = |name: &str, size: usize, options: &dyn Fn(Counter) -> Option<Counter>| {
        let counter = Counter::new(size).expect("the size is within the limit").threads(1);
        let Some(counter) = options(counter) else { return };
        group.bench_function(BenchmarkId::new(name, size), |bencher| {
            bencher.iter(|| {
                assert_eq!(counter.clone().run(&Budget::unlimited()).ok(), known::solutions(size));
            });
        });
    };
    for size in 16..=20 {
        measure("one-thread", size, &Some);
        measure("two-threads", size, &|counter| Some(counter.threads(2)));
        for backend in ["avx2", "avx2-without-pext"] {
            measure(backend, size, &|counter| counter.with_backend(backend));
        }
    }
    for size in 16..=18 {
        measure("baseline", size, &|counter| counter.with_backend("baseline"));
    }
    for size in [15, 17] {
        measure("bitwise", size, &|counter| Some(counter.method(Method::Bitwise)));
    }
    group.finish();
}

criterion_group!(benches, counts);
criterion_main!(benches);
