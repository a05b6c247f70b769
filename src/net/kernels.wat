;; The vector arithmetic of the net. Only plain IEEE multiplies and adds, in a fixed order, so that every
;; machine gives the same bits. Arguments are byte addresses and byte lengths. A vector is a multiple of
;; 32 floats. A list is one or more entries of 8 bytes: the address of a row, then a float to scale it by.
(module
  (import "net" "memory" (memory 1))

  ;; out = max(floor, the sum of a list's scaled rows), 32 floats at a time so that the sums stay in registers.
  (func (export "gather") (param $out i32) (param $bytes i32) (param $list i32) (param $end i32) (param $floor f32)
    (local $done i32) (local $entry i32) (local $row i32) (local $value v128)
    (local $sum0 v128) (local $sum1 v128) (local $sum2 v128) (local $sum3 v128)
    (local $sum4 v128) (local $sum5 v128) (local $sum6 v128) (local $sum7 v128)
    (loop $blocks
      (local.set $sum0 (v128.const i32x4 0 0 0 0))
      (local.set $sum1 (v128.const i32x4 0 0 0 0))
      (local.set $sum2 (v128.const i32x4 0 0 0 0))
      (local.set $sum3 (v128.const i32x4 0 0 0 0))
      (local.set $sum4 (v128.const i32x4 0 0 0 0))
      (local.set $sum5 (v128.const i32x4 0 0 0 0))
      (local.set $sum6 (v128.const i32x4 0 0 0 0))
      (local.set $sum7 (v128.const i32x4 0 0 0 0))
      (local.set $entry (local.get $list))
      (loop $entries
        (local.set $row (i32.add (i32.load (local.get $entry)) (local.get $done)))
        (local.set $value (v128.load32_splat offset=4 (local.get $entry)))
        (local.set $sum0 (f32x4.add (local.get $sum0) (f32x4.mul (local.get $value) (v128.load offset=0 (local.get $row)))))
        (local.set $sum1 (f32x4.add (local.get $sum1) (f32x4.mul (local.get $value) (v128.load offset=16 (local.get $row)))))
        (local.set $sum2 (f32x4.add (local.get $sum2) (f32x4.mul (local.get $value) (v128.load offset=32 (local.get $row)))))
        (local.set $sum3 (f32x4.add (local.get $sum3) (f32x4.mul (local.get $value) (v128.load offset=48 (local.get $row)))))
        (local.set $sum4 (f32x4.add (local.get $sum4) (f32x4.mul (local.get $value) (v128.load offset=64 (local.get $row)))))
        (local.set $sum5 (f32x4.add (local.get $sum5) (f32x4.mul (local.get $value) (v128.load offset=80 (local.get $row)))))
        (local.set $sum6 (f32x4.add (local.get $sum6) (f32x4.mul (local.get $value) (v128.load offset=96 (local.get $row)))))
        (local.set $sum7 (f32x4.add (local.get $sum7) (f32x4.mul (local.get $value) (v128.load offset=112 (local.get $row)))))
        (br_if $entries (i32.lt_u (local.tee $entry (i32.add (local.get $entry) (i32.const 8))) (local.get $end))))
      (v128.store offset=0 (local.get $out) (f32x4.pmax (local.get $sum0) (f32x4.splat (local.get $floor))))
      (v128.store offset=16 (local.get $out) (f32x4.pmax (local.get $sum1) (f32x4.splat (local.get $floor))))
      (v128.store offset=32 (local.get $out) (f32x4.pmax (local.get $sum2) (f32x4.splat (local.get $floor))))
      (v128.store offset=48 (local.get $out) (f32x4.pmax (local.get $sum3) (f32x4.splat (local.get $floor))))
      (v128.store offset=64 (local.get $out) (f32x4.pmax (local.get $sum4) (f32x4.splat (local.get $floor))))
      (v128.store offset=80 (local.get $out) (f32x4.pmax (local.get $sum5) (f32x4.splat (local.get $floor))))
      (v128.store offset=96 (local.get $out) (f32x4.pmax (local.get $sum6) (f32x4.splat (local.get $floor))))
      (v128.store offset=112 (local.get $out) (f32x4.pmax (local.get $sum7) (f32x4.splat (local.get $floor))))
      (local.set $out (i32.add (local.get $out) (i32.const 128)))
      (br_if $blocks (i32.lt_u (local.tee $done (i32.add (local.get $done) (i32.const 128))) (local.get $bytes)))))

  ;; Adds the vector, scaled, to each row of a list.
  (func (export "scatter") (param $vector i32) (param $bytes i32) (param $entry i32) (param $end i32)
    (local $done i32) (local $row i32) (local $from i32) (local $value v128)
    (loop $entries
      (local.set $value (v128.load32_splat offset=4 (local.get $entry)))
      (local.set $done (i32.const 0))
      (loop $blocks
        (local.set $row (i32.add (i32.load (local.get $entry)) (local.get $done)))
        (local.set $from (i32.add (local.get $vector) (local.get $done)))
        (v128.store offset=0 (local.get $row) (f32x4.add (v128.load offset=0 (local.get $row))
          (f32x4.mul (local.get $value) (v128.load offset=0 (local.get $from)))))
        (v128.store offset=16 (local.get $row) (f32x4.add (v128.load offset=16 (local.get $row))
          (f32x4.mul (local.get $value) (v128.load offset=16 (local.get $from)))))
        (v128.store offset=32 (local.get $row) (f32x4.add (v128.load offset=32 (local.get $row))
          (f32x4.mul (local.get $value) (v128.load offset=32 (local.get $from)))))
        (v128.store offset=48 (local.get $row) (f32x4.add (v128.load offset=48 (local.get $row))
          (f32x4.mul (local.get $value) (v128.load offset=48 (local.get $from)))))
        (br_if $blocks (i32.lt_u (local.tee $done (i32.add (local.get $done) (i32.const 64))) (local.get $bytes))))
      (br_if $entries (i32.lt_u (local.tee $entry (i32.add (local.get $entry) (i32.const 8))) (local.get $end)))))

  (func (export "dot") (param $a i32) (param $b i32) (param $bytes i32) (result f32)
    (local $end i32) (local $even v128) (local $odd v128)
    (local.set $end (i32.add (local.get $a) (local.get $bytes)))
    (loop $blocks
      (local.set $even (f32x4.add (local.get $even) (f32x4.mul (v128.load (local.get $a)) (v128.load (local.get $b)))))
      (local.set $odd (f32x4.add (local.get $odd)
        (f32x4.mul (v128.load offset=16 (local.get $a)) (v128.load offset=16 (local.get $b)))))
      (local.set $b (i32.add (local.get $b) (i32.const 32)))
      (br_if $blocks (i32.lt_u (local.tee $a (i32.add (local.get $a) (i32.const 32))) (local.get $end))))
    (local.set $even (f32x4.add (local.get $even) (local.get $odd)))
    (f32.add
      (f32.add (f32x4.extract_lane 0 (local.get $even)) (f32x4.extract_lane 1 (local.get $even)))
      (f32.add (f32x4.extract_lane 2 (local.get $even)) (f32x4.extract_lane 3 (local.get $even)))))

  ;; Clears the floats of a vector wherever the gate is not above zero: the derivative of the rectifier.
  (func (export "gate") (param $vector i32) (param $gate i32) (param $bytes i32)
    (local $end i32)
    (local.set $end (i32.add (local.get $gate) (local.get $bytes)))
    (loop $blocks
      (v128.store (local.get $vector)
        (v128.and (v128.load (local.get $vector)) (f32x4.gt (v128.load (local.get $gate)) (v128.const i32x4 0 0 0 0))))
      (local.set $vector (i32.add (local.get $vector) (i32.const 16)))
      (br_if $blocks (i32.lt_u (local.tee $gate (i32.add (local.get $gate) (i32.const 16))) (local.get $end))))))
