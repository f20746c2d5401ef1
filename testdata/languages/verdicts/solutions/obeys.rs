fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let n: usize = line.trim().parse().unwrap();
    while n == 3 {}
    let bytes = vec![1u8; if n == 4 { 600_000_000 } else { 5 }];
    println!("{}", n * bytes[n] as usize);
}
