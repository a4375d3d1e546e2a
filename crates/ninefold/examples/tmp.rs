use ninefold::*;
use std::time::Instant;
fn main() {
    let a: Vec<String> = std::env::args().collect();
    let (lo, hi, step): (f64, f64, usize) =
        (a[3].parse().unwrap(), a[4].parse().unwrap(), a[5].parse().unwrap());
    let text = std::fs::read_to_string(&a[2]).unwrap();
    let rows: Vec<Vec<&str>> = text
        .lines()
        .map(|l| l.split(' ').collect::<Vec<_>>())
        .filter(|r| {
            let e: f64 = r[1].parse().unwrap();
            e > lo && e <= hi
        })
        .step_by(step)
        .collect();
    let (t, mut worst) = (Instant::now(), 0.0f64);
    let s = Solver::new();
    for r in &rows {
        let t = Instant::now();
        let p: Puzzle = r[0].parse().unwrap();
        match a[1].as_str() {
            "rate" => {
                let d = s.rate(&p).unwrap();
                if d.rating() != r[1].parse().ok() {
                    println!("BAD {r:?} {d:?}");
                }
            }
            "solve" => {
                s.solve(&p);
            }
            "hint" => {
                s.hint(&p, &Markings::new(p.shape())).unwrap();
            }
            "explain" => {
                s.explain(&p).unwrap();
            }
            "size" => {
                let x = s.explain(&p).unwrap();
                let e = t.elapsed();
                let l: Vec<usize> = x.iter().map(|s| s.to_string().lines().count()).collect();
                println!(
                    "{} {e:?} steps {} lines {} longest {}",
                    r[1],
                    x.len(),
                    l.iter().sum::<usize>(),
                    l.iter().max().unwrap()
                );
            }
            _ => {
                println!("{r:?}");
                for x in s.explain(&p).unwrap() {
                    println!("{x}");
                }
            }
        }
        worst = worst.max(t.elapsed().as_secs_f64());
    }
    println!(
        "{} puzzles, {:.1} us each, worst {:.1} ms",
        rows.len(),
        t.elapsed().as_secs_f64() * 1e6 / rows.len() as f64,
        worst * 1e3
    );
}
