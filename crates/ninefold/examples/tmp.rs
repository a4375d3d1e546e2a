use std::time::Instant;
fn main() {
    let a: Vec<String> = std::env::args().collect();
    let (lo, hi, step): (f64, f64, usize) =
        (a[2].parse().unwrap(), a[3].parse().unwrap(), a[4].parse().unwrap());
    let text = std::fs::read_to_string(&a[1]).unwrap();
    let rows: Vec<Vec<&str>> = text
        .lines()
        .map(|l| l.split(' ').collect::<Vec<_>>())
        .filter(|r| {
            let e: f64 = r[1].parse().unwrap();
            e > lo && e <= hi
        })
        .step_by(step)
        .collect();
    let (t, mut bad) = (Instant::now(), 0);
    for r in &rows {
        let t = Instant::now();
        let (er, ep, ed, hard) = ninefold::tmp_rate(&r[0].parse().unwrap());
        let same = |i: usize, v: u8| {
            r.get(i)
                .and_then(|x| x.parse::<f64>().ok())
                .is_none_or(|x| (x * 10.0).round() as u8 == v)
        };
        let ok = same(1, er) && same(2, ep) && same(3, ed);
        if a.len() > 5 {
            println!(
                "{} {er} {ep} {ed} {} {:?} {:?}",
                r.join(" "),
                ok,
                t.elapsed(),
                if a[5] == "hard" { hard } else { vec![] }
            );
        } else if !ok {
            bad += 1;
            if bad < 8 {
                println!("{} got {er} {ep} {ed}", r.join(" "));
            }
        }
    }
    println!(
        "{} puzzles, {bad} bad, {:.1} us each",
        rows.len(),
        t.elapsed().as_secs_f64() * 1e6 / rows.len() as f64
    );
}
