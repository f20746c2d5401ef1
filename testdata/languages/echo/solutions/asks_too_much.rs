// verdict: MLE
fn main() {
    println!("{:?}", vec![1u8; 1 << 50].as_ptr());
}
