-----BEGIN PGP SIGNED MESSAGE-----
Hash: SHA512

Format: 3.0 (quilt)
Source: rain-gauge
Binary: rain-gauge
Architecture: all
Version: 1.2-1
Maintainer: Example packaging team <packages@example.org>
Build-Depends: libsensor-dev (>= 3.1) [linux-any], script3 <!nocheck>
Package-List:
 rain-gauge deb science optional arch=all
Checksums-Sha1:
 e8dda3e89bc8143e30a2ea13886d570298d1e200 143 rain-gauge_1.2.orig.tar.gz
 b8d6afc47ae4fb3b1b54410124a3cfde336282be 852 rain-gauge_1.2-1.debian.tar.xz
Checksums-Sha256:
 cf5ff387ec26fe3032f800b719b732926eaf8dfac84dc3c27c852e89b27e1369 143 rain-gauge_1.2.orig.tar.gz
 e96441f361593ece6ebc76bb2f3891e29889b42d90985b6ee2ff892148d808e5 852 rain-gauge_1.2-1.debian.tar.xz
Files:
 00855684d636835c893cbcac752719d0 143 rain-gauge_1.2.orig.tar.gz
 1eac8bba5d97ae664be4d5bb6ea52303 852 rain-gauge_1.2-1.debian.tar.xz

-----BEGIN PGP SIGNATURE-----

iHUEARYKAB0WIQRrxs9JmyMBBnVRN4VSbY5HZkr14QUCazkSPAAKCRBSbY5HZkr1
4eRUAP9HE+AnUuAOnLTX8cXIItOMhk/7OcJ6P/gAH0jNdfdgmwD/STVedJ8L888G
DeYbW3cLlkxgLVRh4C4FI0yX7S8o8AI=
=HM6k
-----END PGP SIGNATURE-----
