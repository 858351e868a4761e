package main
import ("context";"fmt";"os";"strings";"talekeep/retrieval/document")
func main(){ b,err:=document.Read(context.Background(),os.Args[1],document.Options{Pictures:true}); if err!=nil{fmt.Println(err);return}
for i,s:=range b.Sections{ fmt.Printf("## %s",strings.Join(s.Heading," > ")); if s.Aside{fmt.Print(" [ASIDE]")}; if s.Page>0{fmt.Printf(" @%d",s.Page)}; fmt.Printf("\n%s\n",s.Text); if s.Stressed!=nil{fmt.Printf("** %q\n",s.Stressed)}
for j,p:=range s.Pictures{fmt.Printf("PIC %q %d %q\n",p.Caption,len(p.Data),p.Data[:4]); os.WriteFile(fmt.Sprintf("/tmp/b/pic%d_%d.png",i,j),p.Data,0o644)}}
fmt.Println("W",b.Warnings)}
